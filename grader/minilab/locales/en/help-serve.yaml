serve: Open the course in your browser.
option-port: The port; by default 8642, or any free one.
option-no-browser: Only print the address.
option-forum: Your class's forum, linked from every page; {{page}} becomes the page's name.
