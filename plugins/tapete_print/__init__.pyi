from .look import Look

__all__ = ["Look"]
