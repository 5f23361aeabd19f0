#pragma once

#include <QVariant>

namespace muster::ui {

/// Muster's settings file. A new value counts at once, and is written off the window's thread.
class Settings
{
public:
    /// The file's place is looked up each time, so that a test's throwaway home is honoured.
    Settings();

    [[nodiscard]] QVariant value(QAnyStringView key, const QVariant &fallback = {}) const;
    void setValue(QAnyStringView key, const QVariant &value);

private:
    [[nodiscard]] QVariantMap &values() const;

    QString m_path;
};

} // namespace muster::ui
