"""What a reader can change."""

from lectures_core.lessonkit.inputs.choices import Choice, Odometer, Pick, Slider, Toggle
from lectures_core.lessonkit.inputs.declaration import Control, Inputs
from lectures_core.lessonkit.inputs.matrices import Changes, Numbers
from lectures_core.lessonkit.inputs.texts import APPLE, MAMA, SAMPLES, Phrase, Text, Typed
