"""The checker of the exercises. `python/generate.py` joins these files into `python/checker.py`.

In that one file all the parts share their names. So a part imports another's names with
`from .part import name`, and no two parts define the same name.
"""

from .page import check_program, watch_choose, watch_find

__all__ = ["check_program", "watch_choose", "watch_find"]
