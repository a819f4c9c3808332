package dev.kiln.ui.properties;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.KilnToml;
import dev.kiln.project.form.ConfigurationForm;
import dev.kiln.project.form.ConfigurationForm.Field;
import dev.kiln.project.form.ConfigurationForm.Page;
import dev.kiln.ui.Background;
import dev.kiln.workspace.ConfigurationFile;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.dialogs.PropertyPage;
import org.jspecify.annotations.Nullable;

/** Edits the kiln.toml that applies to a project or a folder. */
public final class ConfigurationPage extends PropertyPage {
  /** The file as it was read, and the form over it. */
  private record Loaded(ConfigurationFile file, ConfigurationForm form) {}

  private final Map<Field, Text> fields = new EnumMap<>(Field.class);
  private Composite body;
  private Combo scope;
  private Button remove;
  private Text location;
  private Background reader;
  private Background validator;
  private List<Control> sourcesRow = List.of();
  private @Nullable Loaded loaded;
  private @Nullable Page shown;

  public ConfigurationPage() {
    noDefaultButton();
  }

  @Override
  protected Control createContents(Composite parent) {
    body = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(4).applyTo(body);
    WidgetFactory.label(SWT.NONE).text("File:").create(body);
    location = WidgetFactory.text(SWT.READ_ONLY).layoutData(wide().create()).create(body);
    WidgetFactory.label(SWT.NONE).text("&Settings of:").create(body);
    scope = new Combo(body, SWT.READ_ONLY);
    GridDataFactory.fillDefaults().grab(true, false).hint(200, SWT.DEFAULT).applyTo(scope);
    scope.addListener(SWT.Selection, event -> show(scope.getSelectionIndex()));
    WidgetFactory.button(SWT.PUSH)
        .text("Add &Program")
        .onSelect(event -> addProgram())
        .create(body);
    remove =
        WidgetFactory.button(SWT.PUSH)
            .text("&Remove")
            .onSelect(event -> removeProgram())
            .create(body);
    addField(Field.SOURCES, "So&urces, in order:\none a line", 1);
    addField(Field.INCLUDE, "&Include folders:\none a line", 1);
    addField(Field.DEFINES, "&Defines:\nNAME=TEXT, one a line", 2);
    addField(Field.OPTIONS, "Build &options:\nsuch as -cl-std=CL2.0", 1);
    addField(Field.IGNORE_INCLUDES, "I&gnored includes:\none a line", 1);
    reader = new Background(body, "Reading kiln.toml");
    validator = new Background(body, "Checking kiln.toml");
    load();
    return body;
  }

  @Override
  protected void performApply() {
    if (performOk()) {
      load();
    }
  }

  @Override
  public boolean performOk() {
    Loaded edited = loaded;
    if (edited == null) {
      return true;
    }
    try {
      PlatformUI.getWorkbench().getProgressService().busyCursorWhile(monitor -> save(edited));
      return true;
    } catch (InvocationTargetException e) {
      setErrorMessage(e.getTargetException().getMessage());
      return false;
    } catch (InterruptedException cancelled) {
      return false;
    }
  }

  private static void save(Loaded edited) throws InvocationTargetException {
    try {
      edited.file().save(edited.form().text());
    } catch (CoreException | IOException e) {
      throw new InvocationTargetException(e);
    }
  }

  private static GridDataFactory wide() {
    return GridDataFactory.fillDefaults().span(3, 1).grab(true, false).hint(320, SWT.DEFAULT);
  }

  private void addField(Field field, String label, int size) {
    Label caption =
        WidgetFactory.label(SWT.NONE)
            .text(label)
            .layoutData(GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).create())
            .create(body);
    Text text = new Text(body, SWT.MULTI | SWT.WRAP | SWT.BORDER | SWT.V_SCROLL);
    text.setFont(JFaceResources.getTextFont());
    text.setData(field.name());
    wide().grab(true, size > 1).hint(320, 60 * size).applyTo(text);
    text.addTraverseListener(
        event ->
            event.doit |=
                event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
    text.addModifyListener(
        event -> {
          if (shown != null) {
            shown.set(field, text.getText());
            validate();
          }
        });
    fields.put(field, text);
    if (field == Field.SOURCES) {
      sourcesRow = List.of(caption, text);
    }
  }

  private void load() {
    record Read(@Nullable Loaded loaded, @Nullable String problem) {}
    body.setEnabled(false);
    loaded = null;
    IContainer container = (IContainer) Adapters.adapt(getElement(), IResource.class);
    reader.request(
        cancellation -> {
          try {
            ConfigurationFile file = ConfigurationFile.of(container);
            ConfigurationForm form = new ConfigurationForm(file.source());
            return new Read(new Loaded(file, form), form.whyNotEditable().orElse(null));
          } catch (IOException e) {
            return new Read(null, "kiln.toml cannot be read: " + e.getMessage());
          }
        },
        read -> {
          setErrorMessage(read.problem());
          if (read.loaded() != null && read.problem() == null) {
            loaded = read.loaded();
            location.setText(read.loaded().file().source().path().toString());
            body.setEnabled(true);
            show(0);
          }
        });
  }

  private void addProgram() {
    if (loaded != null) {
      loaded.form().addProgram();
      show(loaded.form().programs().size());
      fields.values().iterator().next().setFocus();
    }
  }

  private void removeProgram() {
    if (loaded != null && shown != null) {
      loaded.form().removeProgram(shown);
      show(0);
    }
  }

  private void show(int index) {
    if (loaded == null) {
      return;
    }
    List<Page> programs = loaded.form().programs();
    Page page = index == 0 ? loaded.form().general() : programs.get(index - 1);
    scope.setItems(
        Stream.concat(Stream.of("All programs"), programs.stream().map(ConfigurationPage::nameOf))
            .toArray(String[]::new));
    scope.select(index);
    shown = null;
    fields.forEach((field, text) -> text.setText(String.join("\n", page.get(field))));
    for (Control control : sourcesRow) {
      control.setVisible(index > 0);
      ((GridData) control.getLayoutData()).exclude = index == 0;
    }
    body.layout();
    shown = page;
    remove.setEnabled(index > 0);
    validate();
  }

  private static String nameOf(Page program) {
    List<String> sources = program.get(Field.SOURCES);
    return sources.isEmpty() ? "New program" : String.join(" + ", sources);
  }

  /** A mistake does not bar saving: it may be the user's next step to create a missing file. */
  private void validate() {
    Loaded edited = loaded;
    if (edited == null) {
      return;
    }
    validator.request(
        cancellation -> firstMistake(edited),
        mistake -> setMessage(mistake.map(Diagnostic::message).orElse(null), ERROR));
  }

  private static Optional<Diagnostic> firstMistake(Loaded edited) {
    SourceFile text = new SourceFile(edited.file().source().path(), edited.form().text());
    return KilnToml.parse(text).diagnostics().stream().findFirst();
  }
}
