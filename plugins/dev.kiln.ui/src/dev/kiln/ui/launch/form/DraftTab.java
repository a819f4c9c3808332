package dev.kiln.ui.launch.form;

import dev.kiln.ui.Icons;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** A tab whose body is made afresh from the draft whenever it comes into view. */
abstract class DraftTab extends AbstractLaunchConfigurationTab implements Draft.Observer {
  final Draft draft;
  private final String name;
  private final String icon;
  private ScrolledComposite scroller;
  private Composite body;

  DraftTab(Draft draft, String name, String icon) {
    this.draft = draft;
    this.name = name;
    this.icon = icon;
  }

  /** Fills a composite with a grid layout of one column. */
  abstract void createBody(Composite parent);

  @Override
  public void createControl(Composite parent) {
    Composite root = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().margins(8, 8).applyTo(root);
    setControl(root);

    scroller = new ScrolledComposite(root, SWT.V_SCROLL | SWT.H_SCROLL);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setShowFocusedControl(true);
    GridDataFactory.fillDefaults().grab(true, true).hint(300, 150).applyTo(scroller);
    body = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 8).applyTo(body);
    scroller.setContent(body);
    draft.observe(this, root);
  }

  @Override
  public void replaced() {
    if (getLaunchConfigurationDialog().getActiveTab() == this) {
      rebuild();
    }
  }

  @Override
  public void changed() {}

  @Override
  public void initializeFrom(ILaunchConfiguration configuration) {
    draft.read(configuration);
  }

  @Override
  public void activated(ILaunchConfigurationWorkingCopy configuration) {
    rebuild();
  }

  @Override
  public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {}

  @Override
  public void performApply(ILaunchConfigurationWorkingCopy configuration) {
    draft.writeTo(configuration);
  }

  @Override
  public boolean isValid(ILaunchConfiguration configuration) {
    return draft.problem() == null;
  }

  @Override
  public @Nullable String getErrorMessage() {
    return draft.problem();
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public String getId() {
    return "dev.kiln.ui.launch." + getClass().getSimpleName();
  }

  @Override
  public Image getImage() {
    return Icons.image(icon);
  }

  /** For a run of several steps, the choice of the one to edit. */
  final void createStepChoice(Composite parent) {
    List<String> steps = draft.steps();
    if (steps.size() > 1) {
      List<String> labels =
          IntStream.range(0, steps.size())
              .mapToObj(index -> (index + 1) + ". " + steps.get(index))
              .toList();
      Fields.line(
          parent,
          line -> {
            Fields.label(line, "Step:");
            Fields.choice(line, "Step", labels, draft.step(), draft::showStep);
            Fields.label(line, "of " + steps.size() + ", which share params, buffers and images");
          });
    }
  }

  private void rebuild() {
    Control focused = body.getDisplay().getFocusControl();
    String key = focused == null ? "" : Fields.nameOf(focused);
    for (Control child : body.getChildren()) {
      child.dispose();
    }
    createBody(body);
    scroller.setMinSize(body.computeSize(SWT.DEFAULT, SWT.DEFAULT));
    body.layout(true, true);
    if (focused != null && focused.isDisposed()) {
      Fields.find(body, key).ifPresent(Control::setFocus);
    }
  }
}
