def show_trained(_inputs: object) -> None:
    pass
