package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.Value;
import java.util.List;

/**
 * Lets the params that sized a buffer or an image follow the file that is chosen for it, so that
 * the launch and the other arguments cover the whole file.
 */
final class FileSizes {
  private static final List<String> SIDES = List.of("width", "height", "depth");
  private static final Value COUNT_WITHOUT_FILE = new Value.Whole(1024);
  private static final Value SIDE_WITHOUT_FILE = new Value.Whole(128);

  private FileSizes() {}

  /** A param that is an expression, or already follows another file, stays as it is. */
  static void follow(Draft draft, String name, Value.Table memory) {
    Value count = memory.get("count");
    List<String> sizes =
        count == null
            ? memory.list("size").stream().map(Spelling::of).toList()
            : List.of(Spelling.of(count).split("\\*", -1));
    for (int axis = 0; axis < Math.min(sizes.size(), SIDES.size()); axis++) {
      String member = count != null && sizes.size() == 1 ? "count" : SIDES.get(axis);
      follow(draft, sizes.get(axis).strip(), name + "." + member);
    }
    follow(draft, Spelling.of(memory.get("layers")), name + ".layers");
  }

  /** The params that are one of a memory's sizes. */
  static List<String> followers(Draft draft, String name) {
    Value.Table params = draft.run().orElseThrow().document().table("params");
    return params.entries().keySet().stream()
        .filter(
            param ->
                params.get(param) instanceof Value.Text size
                    && size.value().startsWith(name + ".")
                    && size.value().matches("\\w+\\.\\w+"))
        .toList();
  }

  /** For a memory that loses its file, and may be sized by the same params again. */
  static void release(Draft draft, String name) {
    for (String param : followers(draft, name)) {
      List<String> path = List.of("params", param);
      boolean isCount = Spelling.of(draft.get(path)).endsWith(".count");
      draft.set(path, isCount ? COUNT_WITHOUT_FILE : SIDE_WITHOUT_FILE);
    }
  }

  private static void follow(Draft draft, String param, String size) {
    if (draft.get(List.of("params", param)) instanceof Value.Whole) {
      draft.set(List.of("params", param), new Value.Text(size));
    }
  }
}
