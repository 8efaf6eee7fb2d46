#pragma once

#include "core/blueprint/edit/vocabulary.h"
#include "core/blueprint/lsp/project.h"

// The answers about the word at a position, in a blueprint's YAML or in a script. Each is null if there is
// nothing to say.

namespace cyano::lsp {

struct Cursor
{
    SourceFilePtr file;
    int offset = 0;
};

class TermRequests
{
public:
    /// All three must outlive it.
    TermRequests(const Project &project, const Buffers &buffers, const edit::OutsideKnowledge &outside)
        : m_project(project), m_buffers(buffers), m_outside(outside)
    {
    }

    Value completion(const Cursor &cursor) const;
    Value hover(const Cursor &cursor) const;
    Value definition(const Cursor &cursor) const;

private:
    dsl::BlueprintPtr blueprintFor(const SourceFile &file) const;
    std::optional<edit::Term> termAt(const Cursor &cursor) const;

    const Project &m_project;
    const Buffers &m_buffers;
    const edit::OutsideKnowledge &m_outside;
};

} // namespace cyano::lsp
