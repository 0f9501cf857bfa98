name: campeon-veneno
extends: campeon
plugins: [veneno]
