package dev.kiln.lang.checks;

import static dev.kiln.lang.diagnostic.Severity.NOTE;
import static dev.kiln.lang.diagnostic.Severity.WARNING;

import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Node;
import java.util.Locale;

/** The catalogue of warnings and notes: what users can turn up, down or off. */
public enum Check {
  DIVERGENT_BARRIER(WARNING, "A barrier or work-group function that not all work-items reach"),
  MISSING_BARRIER(WARNING, "Local memory shared between work-items with no barrier between"),
  WRONG_FENCE(WARNING, "A barrier whose flags name the wrong memory"),
  SAME_ADDRESS_WRITE(WARNING, "Many work-items writing different values to one address"),
  REDUNDANT_WRITE(NOTE, "Many work-items writing one value to one address"),
  MISSING_WAIT(WARNING, "An asynchronous copy that is not waited for"),
  CONTENDED_ATOMIC(NOTE, "Every work-item updating one global atomic"),
  STRUCT_PADDING(WARNING, "A struct shared with the host that has padding or a 3-component vector"),
  BOOL_BUFFER(WARNING, "A buffer of bool, whose size the host cannot know"),
  MISALIGNED_CAST(WARNING, "A pointer cast that promises an alignment that the address lacks"),
  LOCAL_TOO_LARGE(WARNING, "More local memory than the device has"),
  CONSTANT_TOO_LARGE(WARNING, "More constant memory than the device has"),
  WORK_GROUP_TOO_LARGE(WARNING, "A required work-group size above the device's limit"),
  LARGE_PRIVATE_ARRAY(NOTE, "A private array too large for registers"),
  BUILTIN_NOT_ON_DEVICE(WARNING, "A builtin that one of the selected devices lacks"),
  DOUBLE_LITERAL(WARNING, "A literal without f that drags float arithmetic into double"),
  RECURSION(WARNING, "A function that calls itself, directly or not"),
  INLINE_WITHOUT_STATIC(WARNING, "An inline function that fails to link when it is not inlined"),
  UNDEFINED_FUNCTION(WARNING, "A call of a function that is never defined"),
  BUILTIN_REDEFINED(WARNING, "A function named after a builtin"),
  FLEXIBLE_ARRAY_MEMBER(WARNING, "A struct member of no length"),
  LONG_LONG(WARNING, "The reserved type long long"),
  VECTOR_SUBSCRIPT(WARNING, "A vector indexed with brackets"),
  RGBA_SWIZZLE(WARNING, "The components r, g, b and a before OpenCL C 3.0"),
  MACRO_REDEFINED(WARNING, "A macro defined again with other text"),
  VARIADIC_MACRO(WARNING, "A macro with a variable number of arguments"),
  UNKNOWN_EXTENSION(WARNING, "A pragma that names no known extension"),
  UNSUPPORTED_EXTENSION(WARNING, "A pragma for an extension that a selected device lacks"),
  API_ONLY_EXTENSION(NOTE, "A pragma for an extension that changes only the host's API"),
  IGNORED_PRAGMA(WARNING, "A malformed OpenCL pragma"),
  WARNING_DIRECTIVE(WARNING, "A #warning line"),
  CXX_FOR_OPENCL(NOTE, "A program in C++ for OpenCL, which only drivers check"),
  COMMA_VECTOR(WARNING, "A comma expression where a vector literal was meant"),
  VECTOR_COMPARISON(WARNING, "A comparison of vectors tested against 1"),
  PRINTF_FORMAT(WARNING, "A printf format that does not fit its arguments"),
  SAMPLER_MISMATCH(WARNING, "A sampler that does not fit the coordinates or the channel type"),
  DIMENSION_OUT_OF_RANGE(WARNING, "A work-item function asked for a dimension above 2"),
  SHIFT_TOO_WIDE(WARNING, "A shift by the type's width or more"),
  INDEX_OUT_OF_RANGE(WARNING, "A constant index outside its array"),
  UNINITIALIZED_VARIABLE(WARNING, "A private variable read before it is set"),
  INCOMPATIBLE_POINTER(WARNING, "A pointer used as one to another type, without a cast"),
  MISSING_RETURN(WARNING, "A function that ends without returning its value"),
  UNUSED_VARIABLE(NOTE, "A variable that is never used"),
  UNUSED_PARAMETER(NOTE, "A parameter of a kernel that is never used"),
  UNUSED_FUNCTION(NOTE, "A function beside the kernels that is never called");

  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final Severity severity;
  private final String description;

  Check(Severity severity, String description) {
    this.severity = severity;
    this.description = description;
  }

  public String id() {
    return id;
  }

  public Severity defaultSeverity() {
    return severity;
  }

  public String description() {
    return description;
  }

  public Finding at(int first, int last, String message) {
    return Finding.of(id, severity, message, first, last);
  }

  public Finding at(Node node, String message) {
    return at(node.first(), node.last(), message);
  }

  public Finding atNameOf(Decl declaration, String message) {
    return at(declaration.nameToken(), declaration.nameToken(), message);
  }
}
