package dev.kiln.ui.layout;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.layout.HostHeader;
import dev.kiln.lang.layout.StructLayout;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.Background;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.views.ViewActions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/**
 * Shows the fields and holes of the structs of the program in the active editor, as it is typed.
 */
public final class LayoutView extends ViewPart {
  public static final String ID = "dev.kiln.ui.layout";

  private final Runnable onCheck = this::refresh;
  private final IPartListener2 parts =
      new IPartListener2() {
        @Override
        public void partActivated(IWorkbenchPartReference part) {
          followActiveEditor();
        }

        @Override
        public void partVisible(IWorkbenchPartReference part) {
          followActiveEditor();
        }

        @Override
        public void partClosed(IWorkbenchPartReference part) {
          followActiveEditor();
        }
      };

  private @Nullable Controls controls;
  private @Nullable OpenClEditor editor;
  private @Nullable CheckedFile shown;

  private record Controls(FieldTree tree, Background reading, Background probing) {}

  @Override
  public void createPartControl(Composite parent) {
    SashForm sash = new SashForm(parent, SWT.HORIZONTAL);
    FieldTree tree = new FieldTree(sash);
    tree.onSelection(new ByteMap(sash)::show);
    controls =
        new Controls(
            tree,
            new Background(sash, "Laying out structs"),
            new Background(sash, "Asking devices for their layouts"));
    addAction("Compare with the Devices", "device", this::compareWithDevices);
    addAction("Copy the C Header", "export", this::copyHeader);
    getSite().getPage().addPartListener(parts);
    showStructs(null, List.of());
    followActiveEditor();
  }

  @Override
  public void setFocus() {
    controls().tree().setFocus();
  }

  @Override
  public void dispose() {
    getSite().getPage().removePartListener(parts);
    if (editor != null) {
      editor.removeCheckListener(onCheck);
    }
    super.dispose();
  }

  private Controls controls() {
    return Objects.requireNonNull(controls);
  }

  private void addAction(String text, String icon, Runnable body) {
    IAction action = ViewActions.of(text, icon, body);
    action.setId(ID + "." + icon);
    getViewSite().getActionBars().getToolBarManager().add(action);
  }

  private void followActiveEditor() {
    OpenClEditor active =
        getSite().getPage().getActiveEditor() instanceof OpenClEditor found ? found : null;
    if (editor != null) {
      editor.removeCheckListener(onCheck);
    }
    editor = active;
    if (active != null) {
      active.addCheckListener(onCheck);
    }
    refresh();
  }

  private void refresh() {
    CheckedFile file = editor == null ? null : editor.checked();
    if (file == null) {
      controls().reading().cancel();
      showStructs(null, List.of());
    } else if (getSite().getPage().isPartVisible(this)
        && (shown == null || !shown.analysis().equals(file.analysis()))) {
      Analysis analysis = file.analysis();
      controls()
          .reading()
          .request(
              c -> StructLayout.allOf(analysis.declarations(), analysis.target()),
              layouts -> showStructs(file, layouts));
    }
  }

  private void showStructs(@Nullable CheckedFile file, List<StructLayout> layouts) {
    boolean isSameText =
        shown != null
            && file != null
            && shown.path().equals(file.path())
            && shown.source().text().equals(file.source().text());
    shown = file;
    if (!controls().tree().show(layouts) && isSameText) {
      // What the devices said, or are about to, still holds.
      return;
    }
    controls().probing().cancel();
    controls().tree().showDifferences(Map.of());
    if (file == null) {
      setContentDescription("Open an OpenCL file to see how its structs are laid out.");
    } else if (layouts.isEmpty()) {
      setContentDescription(file.path().getFileName() + " has no struct or union.");
    } else {
      String caution =
          file.analysis().hasErrors() ? "; it has errors, so fields may be missing" : "";
      setContentDescription(
          file.path().getFileName() + ", on " + file.analysis().target().label() + caution);
    }
  }

  private void compareWithDevices() {
    CheckedFile file = shown;
    if (file != null) {
      setContentDescription("Asking the devices...");
      controls()
          .probing()
          .request(
              cancellation -> DeviceComparison.of(file, cancellation),
              comparison -> {
                setContentDescription(comparison.verdict());
                controls().tree().showDifferences(comparison.differences());
              });
    }
  }

  private void copyHeader() {
    if (shown == null || shown.analysis().hasErrors()) {
      setContentDescription("A header needs an open program with no errors.");
      return;
    }
    Analysis analysis = shown.analysis();
    controls()
        .probing()
        .request(
            cancellation -> HostHeader.of(analysis.declarations(), analysis.target()),
            header -> {
              ViewActions.toClipboard(header);
              setContentDescription("The C header is on the clipboard.");
            });
  }
}
