#include "core/blueprint/yaml/document.h"

#include "core/blueprint/yaml/last_parse.h"
#include "core/blueprint/yaml/parse_count.h"
#include "core/blueprint/yaml/parser.h"
#include "core/blueprint/yaml/values.h"

#include <algorithm>

namespace cyano::yaml {

namespace {
thread_local qint64 parseCount = 0;
}

qint64 parsesOnThisThread()
{
    return parseCount;
}

DocumentPtr Document::unparsed(const SourceFilePtr &file)
{
    auto document = std::make_shared<Document>();
    document->m_file = file;
    return document;
}

DocumentPtr Document::parse(const SourceFilePtr &file)
{
    return reparse(file, nullptr);
}

DocumentPtr Document::reparse(const SourceFilePtr &file, const Document *earlier)
{
    ++parseCount;
    auto document = std::make_shared<Document>();
    document->m_file = file;
    std::optional<SpanTree> patched = earlier ? reparseSpans(file, *earlier) : std::nullopt;
    Result<SpanTree, Diagnostic> tree = patched ? std::move(*patched) : parseSpans(file);
    document->m_diagnostics = tree ? assignValues(file, *tree) : Diagnostics{tree.error()};
    if (document->isValid() && !tree->nodes.empty()) {
        document->m_nodes = std::move(tree->nodes);
        document->m_valueCount = tree->valueCount;
        document->m_root = &document->m_nodes.front();
    }
    return document;
}

const Node *Document::nodeAt(int offset) const
{
    const Node *found = nullptr;
    for (const Node *node = m_root; node && node->begin <= offset && offset <= node->end;) {
        found = node;
        Q_ASSERT(std::ranges::is_sorted(node->children, {}, &Node::begin));
        const auto after = std::ranges::upper_bound(node->children, offset, {}, &Node::begin);
        node = after == node->children.begin() ? nullptr : *(after - 1);
    }
    return found;
}

DocumentPtr DocumentCache::parse(const SourceFilePtr &file)
{
    QMutexLocker lock(&m_mutex);
    DocumentPtr document = m_documents.value(file->path());
    lock.unlock();
    if (isParseOf(document, *file))
        return document;
    document = parseOrReuseLast(file, document.get());
    lock.relock();
    m_documents.insert(file->path(), document);
    return document;
}

} // namespace cyano::yaml
