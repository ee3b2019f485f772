"""A scene that only writes down what it is told."""

from game.app.scene import Scene


class Listener(Scene):
    def __init__(self, app, colour="black"):
        super().__init__(app.ui)
        self.colour = colour
        self.controls, self.commands, self.pointers, self.life = [], [], [], []
        self.ticks = 0

    @classmethod
    def opened(cls, driver):
        driver.app.scenes.go(cls(driver.app))
        return driver.scene

    @property
    def verbs(self):
        return [command.verb for command in self.commands]

    @property
    def heard(self):
        return [("+" if control.down else "-") + control.name for control in self.controls]

    def enter(self):
        self.life.append("enter")

    def close(self):
        self.life.append("close")

    def on_interrupt(self):
        self.life.append("interrupt")

    def on_control(self, control):
        self.controls.append(control)
        return False

    def on_command(self, command):
        self.commands.append(command)

    def on_pointer(self, pointer):
        self.pointers.append(pointer)

    def tick(self):
        self.ticks += 1

    def draw(self, surface, alpha):
        surface.fill(self.colour)
