"""The pages that tie the course together: its map, the reference and worksheets, as markup for any host."""
