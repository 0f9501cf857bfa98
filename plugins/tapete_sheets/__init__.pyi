from .editing import edit_cells
from .writing import write_table

__all__ = ["edit_cells", "write_table"]
