"""The app's Python, which runs in a browser under Pyodide. docs/browser.md says how."""
