#pragma once

#include "core/base/value.h"

#include <QTest>

#include <memory>

namespace cyano {

/// Lets QCOMPARE print values.
char *toString(const Value &value);

} // namespace cyano

namespace cyano::test {

using Factory = std::unique_ptr<QObject> (*)();

bool registerTest(Factory factory);

/// Runs every registered class with a home folder of its own: `test_NAME [CLASS [QT TEST ARGUMENTS]]`.
int runTests(QStringList arguments);

/// The value of some YAML, for writing expectations.
Value yamlValue(const QString &text);

} // namespace cyano::test

#define CYANO_TEST(Class)                                                                                    \
    [[maybe_unused]] static const bool registered##Class =                                                   \
        cyano::test::registerTest([]() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
