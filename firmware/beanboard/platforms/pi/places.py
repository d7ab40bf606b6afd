"""Where an installed Beanboard is. The units in `systemd/` name the same places."""

USER = "beanboard"
UNIT = "beanboard.service"
CARD_UNIT = "beanboard-card.service"

ENVIRONMENT = "/opt/beanboard"
COMMAND = "/usr/local/bin/beanboard"
SAVES = "/var/lib/beanboard"
RUNTIME = "/run/beanboard"
SETTINGS = "/boot/firmware/beanboard.toml"
CONFIG_TXT = "/boot/firmware/config.txt"
CONFIG_TXT_BACKUP = "/boot/firmware/config.txt.before-beanboard"

# What `beanboard card` puts on the boot drive
CARD_FOLDER = "/boot/firmware/beanboard-card"
CARD_LISTINGS = ("to-install.json", "installed.json")  # in that folder
CARD_NEWS = "/boot/firmware/beanboard-install.txt"
VENDOR_DATA = "/boot/firmware/vendor-data"
CARD_MARK = "# Written by `beanboard card`."  # tells our vendor-data from somebody else's
