#pragma once

#include "core/blueprint/dsl/import_resolver.h"

#include <chrono>
#include <functional>

namespace cyano::library {

struct FetchOptions
{
    bool offline = false;
    std::chrono::milliseconds timeLimit;
    std::function<bool()> isCancelled;
};

/// Downloads imports side by side into the cache, and answers from there. The cached copy also stands in
/// when offline, or when its server fails. A process asks each server only now and then, whatever it
/// answered, so that compiling on every keystroke costs nothing.
QList<dsl::ImportResult> fetchImports(const QStringList &addresses, const FetchOptions &options);

/// Has the next compile ask every server again.
void forgetRecentFetches();

bool isInCache(const QString &path);

bool isWebPage(const QByteArray &body);

} // namespace cyano::library
