"""The preset texts, and English for the Russian and Chinese words in them and in the lectures."""

MAMA = "мама мыла раму. раму мыла мама. мыла мылом раму."
APPLE = "There is an apple on the table"

PRESETS = {
    "English": "Cats drink milk. Dogs drink water. Cats chase dogs. Dogs chase cats.",
    "Russian": "Кот пьёт молоко. Пёс пьёт воду. Кот видит пса. Пёс видит кота.",
    "Chinese": "我喝绿茶。你喝红茶。我喜欢绿茶。你喜欢红茶。",
}

GLOSSES = {
    "мама": "mum",
    "мыла": "washed",
    "раму": "the frame",
    "мылом": "with soap",
    "грозного": "of (Ivan) the Terrible",
    "кот": "cat",
    "кота": "cat (object)",
    "пёс": "dog",
    "пса": "dog (object)",
    "пьёт": "drinks",
    "видит": "sees",
    "молоко": "milk",
    "воду": "water",
    "我": "I",
    "你": "you",
    "喝": "drink",
    "喜欢": "like",
    "绿茶": "green tea",
    "红茶": "black tea",
    "咖啡": "coffee",
}
