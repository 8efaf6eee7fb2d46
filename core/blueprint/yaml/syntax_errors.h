#pragma once

#include "core/blueprint/yaml/document.h"

#include <optional>

namespace cyano::yaml {

/// What libyaml said, and where it stood.
struct SyntaxError
{
    SourceFilePtr file;
    QString problem;
    QString context;
    int offset = 0;
    int contextOffset = 0;
    /// The collections that had begun and not ended, outermost first.
    QList<const Node *> openNodes;
};

/// Says what the writer did wrong, where libyaml says what it expected.
Diagnostic explainSyntaxError(const SyntaxError &error);

/// libyaml is lenient with tabs, and with `?` inside brackets. Cloudify's parser is not.
std::optional<Diagnostic> findWhatPyYamlRefuses(const SourceFilePtr &file, const std::deque<Node> &nodes);

} // namespace cyano::yaml
