# Rules for ProGuard and R8, for a game with Storykiln stories.

# The nullness annotations are needed only by compilers.
-dontwarn org.jspecify.annotations.**

# The catalogue's service file is named after this class.
-keepnames class dev.storykiln.runtime.Story

# The catalogue finds each story by name.
-keep class * extends dev.storykiln.runtime.Story {
  public <init>();
}

# So does a facade the class that joins it to its story.
-if class **_Story extends dev.storykiln.runtime.Story
-keep class <1>_Link
