"""Pictures and prose that a few related lessons share, each subject in a folder with its catalogue."""
