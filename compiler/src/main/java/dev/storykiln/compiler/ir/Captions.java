package dev.storykiln.compiler.ir;

import java.util.ArrayList;
import java.util.List;

/** Texts that no statement prints, but a translation holds. Their indices are below 0. */
public final class Captions {
  private Captions() {}

  public static Text title(StoryIr story) {
    return caption(story, -1, "story:title", story.about().title());
  }

  public static Text description(StoryIr story) {
    return caption(story, -2, "story:description", story.about().description());
  }

  /** The name of the item at an index of {@link State#listItems}. */
  public static Text item(StoryIr story, int index) {
    ListItem item = story.state().listItems().get(index);
    return caption(story, -3 - index, "list:" + item, item.name());
  }

  /** The items in their {@linkplain ListItem#ORDER order}, the title and the description. */
  public static List<Text> all(StoryIr story) {
    List<ListItem> items = story.state().listItems();
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      order.add(i);
    }
    order.sort((one, other) -> ListItem.ORDER.compare(items.get(one), items.get(other)));
    List<Text> all = new ArrayList<>();
    order.forEach(index -> all.add(item(story, index)));
    all.add(title(story));
    all.add(description(story));
    return all;
  }

  private static Text caption(StoryIr story, int index, String key, String source) {
    return new Text(index, key, source, "", "", true, story.about().span());
  }
}
