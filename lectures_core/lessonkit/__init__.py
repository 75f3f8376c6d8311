"""What a lesson is made of. `figures` and `inputs` hold the rest, and `page` puts it all together."""

from lectures_core.lessonkit.claims import leaders
from lectures_core.lessonkit.derivations import By, Changed, Slope, Why
from lectures_core.lessonkit.equations import Equation, descent
from lectures_core.lessonkit.expressions import Each, Expression, Symbol
from lectures_core.lessonkit.lesson import Lesson, Practice, Prediction, Section, Try, Walkthrough
from lectures_core.lessonkit.maths import Role, Tex
from lectures_core.lessonkit.messages import Case, Message, Refusal
from lectures_core.lessonkit.numbers import Number, percent
from lectures_core.lessonkit.steps import Figure, Stage, Step
from lectures_core.lessonkit.working import Sheet
from lectures_core.lessonkit.writer import Content, listed, spaced
