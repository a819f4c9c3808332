package dev.kiln.run.host;

/** The languages in which host code can be written. */
public enum HostLanguage {
  C("C", "host.c"),
  JAVA("Java (JOCL)", "Host.java"),
  PYTHON("Python (PyOpenCL)", "host.py");

  private final String label;
  private final String fileName;

  HostLanguage(String label, String fileName) {
    this.label = label;
    this.fileName = fileName;
  }

  public String label() {
    return label;
  }

  /** A usual name for the program's file. */
  public String fileName() {
    return fileName;
  }

  Statements statements() {
    return switch (this) {
      case C -> new CStatements();
      case JAVA -> new JavaStatements();
      case PYTHON -> new PythonStatements();
    };
  }
}
