package dev.kiln.ui.editor.popups;

import dev.kiln.ui.Icons;
import java.util.function.Function;
import org.eclipse.jface.viewers.DelegatingStyledCellLabelProvider;
import org.eclipse.jface.viewers.IBaseLabelProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.swt.graphics.Image;

/** Labels of an icon, a name and a fainter detail. */
public final class NameAndDetail {
  private NameAndDetail() {}

  public static <T> IBaseLabelProvider labels(Class<T> type, Function<T, Chooser.Choice> look) {
    final class Labels extends LabelProvider
        implements DelegatingStyledCellLabelProvider.IStyledLabelProvider {
      @Override
      public StyledString getStyledText(Object element) {
        Chooser.Choice choice = look.apply(type.cast(element));
        return styled(choice.name(), choice.detail());
      }

      @Override
      public Image getImage(Object element) {
        return Icons.image(look.apply(type.cast(element)).icon());
      }
    }
    return new DelegatingStyledCellLabelProvider(new Labels());
  }

  public static StyledString styled(String name, String detail) {
    return new StyledString(name)
        .append(detail.isEmpty() ? "" : "  " + detail, StyledString.QUALIFIER_STYLER);
  }
}
