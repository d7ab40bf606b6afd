"""What keys mean beyond a plain press: holds, broken keys, and no press at all."""
