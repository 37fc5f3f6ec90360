module org.example.named {
  requires dev.storykiln.runtime;

  provides dev.storykiln.runtime.Story with
      org.example.named.stories.Cellar_Story;
}
