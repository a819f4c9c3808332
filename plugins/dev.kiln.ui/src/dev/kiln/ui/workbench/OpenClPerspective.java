package dev.kiln.ui.workbench;

import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.console.IConsoleConstants;

/** Files on the left, the outline on the right, and what Kiln finds out below. */
public final class OpenClPerspective implements IPerspectiveFactory {
  public static final String ID = "dev.kiln.ui.perspective";

  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    IFolderLayout left = layout.createFolder("left", IPageLayout.LEFT, 0.19f, editors);
    show(layout, left, IPageLayout.ID_PROJECT_EXPLORER);

    IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.68f, editors);
    show(layout, bottom, IPageLayout.ID_PROBLEM_VIEW);
    show(layout, bottom, IConsoleConstants.ID_CONSOLE_VIEW);

    IFolderLayout right = layout.createFolder("right", IPageLayout.RIGHT, 0.78f, editors);
    show(layout, right, IPageLayout.ID_OUTLINE);

    layout.addShowViewShortcut(IPageLayout.ID_TASK_LIST);
    layout.addActionSet(IDebugUIConstants.LAUNCH_ACTION_SET);
    layout.addActionSet(IPageLayout.ID_NAVIGATE_ACTION_SET);
    layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.folder");
    layout.addNewWizardShortcut("org.eclipse.ui.wizards.new.file");
    layout.addShowInPart(IPageLayout.ID_PROJECT_EXPLORER);
  }

  private static void show(IPageLayout layout, IFolderLayout folder, String view) {
    folder.addView(view);
    layout.addShowViewShortcut(view);
  }
}
