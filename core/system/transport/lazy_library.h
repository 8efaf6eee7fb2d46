#pragma once

#include "core/base/result.h"
#include "core/base/tr.h"

#include <QLibrary>

namespace cyano::transport {

/// A table of a shared library's functions, which a subclass lists with CYANO_LAZY_FUNCTION. Every library
/// that is linked instead adds a millisecond or two to the start of every `cyano` command.
class LazyLibrary
{
public:
    /// Loads it the first time.
    template <typename Library>
    static Result<const Library *> load()
    {
        static const Library library;
        if (!library.m_complete)
            return fail(Tr::tr("A library could not be loaded: %1").arg(library.m_library.errorString()));
        return &library;
    }

protected:
    explicit LazyLibrary(const QString &name, int version = -1) : m_library(name, version) {}

    QFunctionPointer resolve(const char *name)
    {
        const QFunctionPointer function = m_library.resolve(name);
        m_complete = m_complete && function != nullptr;
        return function;
    }

private:
    QLibrary m_library;
    bool m_complete = true;
};

} // namespace cyano::transport

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names being declared.
#define CYANO_LAZY_FUNCTION(prefix, name)                                                                    \
    decltype(&::prefix##name) name = reinterpret_cast<decltype(&::prefix##name)>(resolve(#prefix #name))
// NOLINTEND(bugprone-macro-parentheses)
