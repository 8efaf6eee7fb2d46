#pragma once

#include "core/blueprint/yaml/document.h"

namespace cyano::yaml {

/// Nodes with their spans, but no values yet. The root, if there is one, comes first.
struct SpanTree
{
    std::deque<Node> nodes;
    QHash<const Node *, QString> tags;
    qint64 valueCount = 0;
};

/// Accepts what PyYAML, Cloudify's parser, accepts.
Result<SpanTree, Diagnostic> parseSpans(const SourceFilePtr &file);
/// The same tree, made by parsing only the entries that differ from an earlier text. Nothing if that cannot
/// be done, or if the text has an error.
std::optional<SpanTree> reparseSpans(const SourceFilePtr &file, const Document &earlier);

} // namespace cyano::yaml
