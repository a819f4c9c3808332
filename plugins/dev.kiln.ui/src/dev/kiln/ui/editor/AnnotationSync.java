package dev.kiln.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.jspecify.annotations.Nullable;

/**
 * Brings one kind of annotation up to date, touching only those that differ, so nothing flickers.
 */
public final class AnnotationSync {
  private AnnotationSync() {}

  private record Key(int offset, int length, String type, @Nullable String text) {
    Key(Annotation annotation, Position position) {
      this(position.getOffset(), position.getLength(), annotation.getType(), annotation.getText());
    }
  }

  /**
   * Makes the model's annotations of a class be the wanted ones.
   *
   * @param onKept given each annotation that stays, and the wanted one that it stands for
   */
  public static <A extends Annotation> void apply(
      IAnnotationModel model, Class<A> kind, Map<A, Position> wanted, BiConsumer<A, A> onKept) {
    Map<Key, A> byKey = new HashMap<>();
    wanted.forEach((annotation, position) -> byKey.put(new Key(annotation, position), annotation));
    List<Annotation> removed = new ArrayList<>();
    for (A old : ofKind(model, kind)) {
      Position position = model.getPosition(old);
      A same =
          position == null || position.isDeleted() ? null : byKey.remove(new Key(old, position));
      if (same == null) {
        removed.add(old);
      } else {
        onKept.accept(old, same);
      }
    }
    Map<Annotation, Position> added = new HashMap<>();
    byKey.values().forEach(annotation -> added.put(annotation, wanted.get(annotation)));
    if (!removed.isEmpty() || !added.isEmpty()) {
      ((IAnnotationModelExtension) model)
          .replaceAnnotations(removed.toArray(Annotation[]::new), added);
    }
  }

  public static <A extends Annotation> void apply(
      IAnnotationModel model, Class<A> kind, Map<A, Position> wanted) {
    apply(model, kind, wanted, (old, same) -> {});
  }

  public static <A extends Annotation> List<A> ofKind(IAnnotationModel model, Class<A> kind) {
    List<A> found = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            annotation -> {
              if (kind.isInstance(annotation)) {
                found.add(kind.cast(annotation));
              }
            });
    return found;
  }
}
