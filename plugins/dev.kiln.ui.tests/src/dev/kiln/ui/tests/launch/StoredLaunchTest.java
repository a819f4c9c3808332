package dev.kiln.ui.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.run.RunReport;
import dev.kiln.ui.launch.LaunchCommands;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.LaunchRenames;
import dev.kiln.workspace.launch.LaunchSettings;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CheckConditionsOperation;
import org.eclipse.ltk.core.refactoring.PerformRefactoringOperation;
import org.eclipse.ltk.core.refactoring.RefactoringDescriptor;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.ltk.core.refactoring.resource.MoveResourcesDescriptor;
import org.eclipse.ltk.core.refactoring.resource.RenameResourceDescriptor;
import org.junit.jupiter.api.Test;

final class StoredLaunchTest extends LaunchCase {
  /** As format 1 is stored. Every later release must run it. */
  private static final String SHARED =
      """
      <?xml version="1.0" encoding="UTF-8" standalone="no"?>
      <launchConfiguration type="dev.kiln.workspace.kernelLaunch">
          <intAttribute key="dev.kiln.format" value="1"/>
          <stringAttribute key="dev.kiln.path" value="src/add.cl"/>
          <stringAttribute key="dev.kiln.project" value="as its author named it"/>
          <listAttribute key="dev.kiln.run">
              <listEntry value="format = 1"/>
              <listEntry value="[program]"/>
              <listEntry value="sources = [&quot;add.cl&quot;]"/>
              <listEntry value="[buffers]"/>
              <listEntry value="a = { file = &quot;../a.csv&quot; }"/>
              <listEntry value="out = { count = 2 }"/>
              <listEntry value="[[step]]"/>
              <listEntry value="kernel = &quot;add&quot;"/>
              <listEntry value="global = [2]"/>
              <listEntry value="args = { a = &quot;a&quot;, out = &quot;out&quot;, gain = 0.5 }"/>
          </listAttribute>
          <booleanAttribute key="org.eclipse.debug.core.capture_output" value="false"/>
      </launchConfiguration>
      """;

  @Test
  void sharedFileRunsInAProjectOfAnotherName() throws Exception {
    assertRuns(share(SHARED));
  }

  @Test
  void sharedFileNamesNothingOfThisMachine() throws Exception {
    run(write("src/add.cl", ADD));
    ILaunchConfigurationWorkingCopy copy = onlyConfiguration().getWorkingCopy();
    copy.setContainer(project);
    assertThat(copy.doSave().getFile().readString())
        .contains("src/add.cl")
        .doesNotContain(project.getLocation().toString(), "dev.kiln.devices");
  }

  @Test
  void laterFormatIsRefusedWithBothNumbers() throws Exception {
    ILaunchConfiguration later = share(SHARED.replace("value=\"1\"", "value=\"2\""));
    assertThatThrownBy(() -> LaunchSettings.read(later))
        .hasMessageContainingAll("format 2", "format 1");
    assertThat(KernelLaunches.all()).isEmpty();
  }

  @Test
  void followsRenamedAndMovedFilesAndUndoes() throws Exception {
    ILaunchConfiguration configuration = share(SHARED);
    IFile runFile =
        write(
            "add.run.toml",
            "[program]\nsources = [\"src/add.cl\"] # kept\n[[step]]\nkernel = \"add\"\nglobal = 1\n");
    rename(project.getFile("src/add.cl"), "sum.cl");
    rename(project.getFile("a.csv"), "b.csv");
    rename(project.getFolder("src"), "kernels");
    assertRuns(configuration);

    LaunchSettings before = LaunchSettings.read(configuration);
    IFolder deeper = project.getFolder("kernels/deeper");
    deeper.create(true, true, null);
    MoveResourcesDescriptor move = new MoveResourcesDescriptor();
    move.setResourcesToMove(
        new IResource[] {project.getFile("kernels/sum.cl"), project.getFile("b.csv")});
    move.setDestination(deeper);
    Change undo = perform(move);
    assertRuns(configuration);
    assertThat(runFile.readString()).contains("[\"kernels/deeper/sum.cl\"] # kept");
    undo.perform(new NullProgressMonitor());
    assertThat(LaunchSettings.read(configuration)).isEqualTo(before);
  }

  @Test
  void followsARenamedProject() throws Exception {
    run(write("add.cl", ADD));
    IProject renamed = project.getWorkspace().getRoot().getProject("renamed");
    rename(project, "renamed");
    try {
      assertThat(after(() -> press(view(), "Run Again")).passed()).isTrue();
      assertThat(onlyConfiguration().getMappedResources())
          .containsExactly(renamed.getFile("add.cl"));
    } finally {
      rename(renamed, project.getName());
    }
  }

  @Test
  void followsARenamedKernelAndParameter() throws Exception {
    ILaunchConfiguration configuration = share(SHARED);
    IFile source =
        write("src/add.cl", ADD.replace("void add", "void plus").replace("gain", "bias"));
    LaunchRenames.parameter(source, "add", "gain", "bias").perform(new NullProgressMonitor());
    LaunchRenames.kernel(source, "add", "plus").perform(new NullProgressMonitor());
    assertThat(LaunchSettings.read(configuration).run()).contains("bias = 0.5");
    assertRuns(configuration);
  }

  private ILaunchConfiguration share(String xml) throws Exception {
    write("src/add.cl", ADD);
    write("a.csv", "1\n2\n");
    return DebugPlugin.getDefault()
        .getLaunchManager()
        .getLaunchConfiguration(write("add.launch", xml));
  }

  private void assertRuns(ILaunchConfiguration configuration) throws Exception {
    RunReport report = after(() -> LaunchCommands.launch(configuration, LaunchMode.RUN));
    assertThat(array(report, "out").get(1, 0)).isEqualTo(2.5);
  }

  private static void rename(IResource resource, String name) throws Exception {
    RenameResourceDescriptor rename = new RenameResourceDescriptor();
    rename.setResourcePath(resource.getFullPath());
    rename.setNewName(name);
    rename.setUpdateReferences(true);
    perform(rename);
  }

  private static Change perform(RefactoringDescriptor descriptor) throws Exception {
    PerformRefactoringOperation operation =
        new PerformRefactoringOperation(
            descriptor.createRefactoring(new RefactoringStatus()),
            CheckConditionsOperation.ALL_CONDITIONS);
    ResourcesPlugin.getWorkspace().run(operation, null);
    assertThat(operation.getConditionStatus().isOK())
        .as("%s", operation.getConditionStatus())
        .isTrue();
    return operation.getUndoChange();
  }
}
