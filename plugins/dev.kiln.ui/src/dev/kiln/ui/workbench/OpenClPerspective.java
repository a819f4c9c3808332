package dev.kiln.ui.workbench;

import dev.kiln.ui.Editors;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveDescriptor;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.intro.IIntroManager;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Files on the left, the outline on the right, and what Kiln finds out below. */
public final class OpenClPerspective implements IPerspectiveFactory {
  public static final String ID = "dev.kiln.ui.perspective";

  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, 0.19f, editors);
    show(layout, left, IPageLayout.ID_PROJECT_EXPLORER);

    IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.62f, editors);
    show(layout, bottom, IPageLayout.ID_PROBLEM_VIEW);
    for (String name : List.of("devices", "report", "layout", "results", "tuning")) {
      String view = "dev.kiln.ui." + name;
      if (PlatformUI.getWorkbench().getViewRegistry().find(view) != null) {
        show(layout, bottom, view);
      }
    }
    show(layout, bottom, IConsoleConstants.ID_CONSOLE_VIEW);
    bottom.addPlaceholder(IPageLayout.ID_TASK_LIST);
    bottom.addPlaceholder(IPageLayout.ID_PROGRESS_VIEW);
    bottom.addPlaceholder(NewSearchUI.SEARCH_VIEW_ID);

    IFolderLayout right = layout.createFolder("right", IPageLayout.RIGHT, 0.78f, editors);
    show(layout, right, IPageLayout.ID_OUTLINE);

    layout.addShowViewShortcut(IPageLayout.ID_TASK_LIST);
    layout.addActionSet(IDebugUIConstants.LAUNCH_ACTION_SET);
    layout.addActionSet(IPageLayout.ID_NAVIGATE_ACTION_SET);
    layout.addActionSet("org.eclipse.search.searchActionSet");
    layout.addNewWizardShortcut("dev.kiln.ui.newProject");
    layout.addNewWizardShortcut("dev.kiln.ui.newKernel");
    layout.addNewWizardShortcut("dev.kiln.ui.examples");
    layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.folder");
    layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.file");
    layout.addShowInPart(IPageLayout.ID_PROJECT_EXPLORER);
  }

  /** Opens a file in this perspective. */
  public static void showWith(Path file) {
    show();
    WorkspaceFiles.find(file)
        .ifPresent(
            found ->
                BasicNewResourceWizard.selectAndReveal(
                    found, Editors.activePage().getWorkbenchWindow()));
    Editors.open(file);
  }

  /** A plain Eclipse starts with no Problems view, where a Java or C project's user has one. */
  static void showInsteadOfPlainOne() {
    IPerspectiveDescriptor present = Editors.activePage().getPerspective();
    if (present == null || present.getId().equals(IDE.RESOURCE_PERSPECTIVE_ID)) {
      show();
    }
  }

  /** It puts the welcome page away. */
  private static void show() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    IIntroManager intros = workbench.getIntroManager();
    if (intros.getIntro() != null) {
      intros.closeIntro(intros.getIntro());
    }
    Editors.activePage()
        .setPerspective(workbench.getPerspectiveRegistry().findPerspectiveWithId(ID));
  }

  private static void show(IPageLayout layout, IFolderLayout folder, String view) {
    folder.addView(view);
    layout.addShowViewShortcut(view);
  }
}
