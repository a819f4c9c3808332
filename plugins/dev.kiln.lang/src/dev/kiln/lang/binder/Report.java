package dev.kiln.lang.binder;

import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Node;

/** An error that is being written; the place that finds a fault adds its fixes. */
final class Report {
  private Finding finding;

  Report(ErrorId id, int first, int last, String message) {
    finding = Finding.of(id.id(), Severity.ERROR, message, first, last);
  }

  void offer(String title, Finding.Edit... edits) {
    finding = finding.withRemedy(title, edits);
  }

  /** Offers to put a prefix and a suffix around a node. */
  void offerToWrap(String title, Node node, String prefix, String suffix) {
    offer(
        title,
        Finding.Edit.before(node.first(), node.last(), prefix),
        Finding.Edit.after(node.first(), node.last(), suffix));
  }

  void withdrawOffers() {
    finding =
        Finding.of(
            finding.id(), finding.severity(), finding.message(), finding.first(), finding.last());
  }

  void remark(String message, int token) {
    finding = finding.withRemark(message, token, token);
  }

  Finding finding() {
    return finding;
  }
}
