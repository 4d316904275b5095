"""A campaign: its commands by subject, on the pipeline in `engine`."""
