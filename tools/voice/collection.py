"""All the clips of one language, which lie in a folder to each game."""

from beanboard.games import installed_games
from beanboard.languages.tables import HOME, check_table
from beanboard.speech import Phrasebook
from tools.voice.clips import Clip, Folder

MOST_BYTES = 15_000_000


class Collection:
    def __init__(self, language: str) -> None:
        phrasebook = Phrasebook(installed_games())
        for folder in {HOME, *(phrase.folder for phrase in phrasebook.phrases.values())}:
            check_table(folder, language)
        lines = phrasebook.every_line(language)
        self.texts = {line.name: phrasebook.word(line, language) for line in lines}
        self.files = {name: phrasebook.place_of_clip(name, language) for name in self.texts}
        self._folders = {it: Folder(it) for it in {file.parent for file in self.files.values()}}

    def drop_the_outdated(self) -> None:
        for path, folder in self._folders.items():
            here = {name: file for name, file in self.files.items() if file.parent == path}
            folder.keep_only({file.stem: self.texts[name] for name, file in here.items()})

    def clip(self, name: str) -> Clip | None:
        file = self.files[name]
        return self._folders[file.parent].clips.get(file.stem)

    def missing(self) -> list[str]:
        return [name for name in self.texts if self.clip(name) is None]

    def unsettled(self) -> dict[str, Clip]:
        clips = {name: self.clip(name) for name in self.texts}
        return {name: clip for name, clip in clips.items() if clip and not clip.is_settled}

    def add(self, clip: Clip, sound: bytes) -> None:
        file = self.files[clip.name]
        self._folders[file.parent].add(clip._replace(name=file.stem), sound)

    def size(self) -> int:
        return sum(folder.size() for folder in self._folders.values())
