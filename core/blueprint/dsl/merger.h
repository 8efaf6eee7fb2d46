#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// Combines the sections of a file and its imports, in the order they are added.
class Merger
{
public:
    explicit Merger(Context &context) : m_context(context) {}

    void add(const Value &sections);
    Value result() const;

private:
    struct Section
    {
        QString name;
        Entry first;
        ValueMap definitions;
    };

    void mergeSection(Section &section, const Entry &more);
    void mergeDefinition(Section &section, const Entry &later);

    Context &m_context;
    OrderedMap<Section> m_sections;
};

} // namespace cyano::dsl
