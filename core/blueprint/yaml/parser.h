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

} // namespace cyano::yaml
