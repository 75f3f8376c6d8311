"""What the server keeps and runs beside the pages."""
