"""From a rule set to finished pages, through a theme's templates and WeasyPrint."""
