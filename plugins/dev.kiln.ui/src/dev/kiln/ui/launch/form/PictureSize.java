package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.Value;
import java.util.List;

/**
 * Lets the params that sized an image follow the picture that is chosen for it, so that the launch
 * and the other images cover the whole picture.
 */
final class PictureSize {
  private static final List<String> SIDES = List.of(".width", ".height");
  private static final Value SIDE_WITHOUT_PICTURE = new Value.Whole(128);

  private PictureSize() {}

  /** A param that is an expression, or already follows another picture, stays as it is. */
  static void follow(Draft draft, String image, List<Value> formerSize) {
    if (formerSize.size() != SIDES.size()) {
      return;
    }
    for (int axis = 0; axis < SIDES.size(); axis++) {
      if (formerSize.get(axis) instanceof Value.Text param
          && draft.get(List.of("params", param.value())) instanceof Value.Whole) {
        draft.set(List.of("params", param.value()), new Value.Text(image + SIDES.get(axis)));
      }
    }
  }

  /** For an image that loses its picture, and may be sized by the same params again. */
  static void release(Draft draft, String image) {
    if (draft.get(List.of("params")) instanceof Value.Table params) {
      params
          .entries()
          .forEach(
              (param, value) -> {
                if (SIDES.stream().anyMatch(side -> value.equals(new Value.Text(image + side)))) {
                  draft.set(List.of("params", param), SIDE_WITHOUT_PICTURE);
                }
              });
    }
  }
}
