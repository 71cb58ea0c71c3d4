extends: templates/themes/classic.yaml
