"""Works out what a chat log's rolls were for, and makes rows of them."""
