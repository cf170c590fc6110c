"""The local web page. It only draws and asks: rules and search stay in the library."""
