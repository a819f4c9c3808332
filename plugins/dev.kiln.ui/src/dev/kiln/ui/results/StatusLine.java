package dev.kiln.ui.results;

import dev.kiln.ui.Icons;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** An icon and a line that shortens to fit. A CLabel alone would drop the icon first. */
public final class StatusLine extends Composite {
  public static final String SEPARATOR = "  ·  ";

  private final Label icon = new Label(this, SWT.NONE);
  private final CLabel line = new CLabel(this, SWT.NONE);

  /** Takes the free width of its parent's grid. */
  public StatusLine(Composite parent) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(2, 0).applyTo(this);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(this);
    GridDataFactory.swtDefaults().hint(16, 16).indent(4, 0).applyTo(icon);
    GridDataFactory.fillDefaults().grab(true, false).hint(50, SWT.DEFAULT).applyTo(line);
    line.setText("");
  }

  public void show(String iconName, String subject, String text) {
    icon.setImage(Icons.image(iconName));
    line.setText(Controls.literal(subject + SEPARATOR + text.lines().findFirst().orElse("")));
  }
}
