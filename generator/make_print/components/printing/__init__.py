"""Made components to the sheets and files of a build, with their guide."""
