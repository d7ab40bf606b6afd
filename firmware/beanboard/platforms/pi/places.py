"""Where an installed Beanboard is. `systemd/beanboard.service` names the same places."""

USER = "beanboard"
UNIT = "beanboard.service"

ENVIRONMENT = "/opt/beanboard"
COMMAND = "/usr/local/bin/beanboard"
SAVES = "/var/lib/beanboard"
SETTINGS = "/boot/firmware/beanboard.toml"
CONFIG_TXT = "/boot/firmware/config.txt"
CONFIG_TXT_BACKUP = "/boot/firmware/config.txt.before-beanboard"
