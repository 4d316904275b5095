"""Driving on a map. Only `outlines`, `ground` and `course` import Shapely, which loads slowly."""
