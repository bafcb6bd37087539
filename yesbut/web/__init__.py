"""The Streamlit client."""
