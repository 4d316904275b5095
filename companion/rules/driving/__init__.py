"""Driving on a map. `course` and the geometry beneath it load slowly, so import them on use."""
